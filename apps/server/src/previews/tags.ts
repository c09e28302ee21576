import { createHash } from 'node:crypto';
import { tidyLine } from '@throughline/netcode';
import { PICTURE_SIZE } from './pictures.ts';

/** What a pasted link is about. */
export interface Subject {
  readonly title: string;
  readonly description: string;
  /** It changes when the picture does, since chats keep a picture by its address. */
  readonly pictureKey: string;
  /** The text of the level that its picture shows. Null if that may no longer be seen. */
  levelText(): Promise<string | null>;
}

/** Characters that chats show. */
const MAX_LENGTH = { title: 120, description: 280 };

const GAME = {
  title: 'Throughline',
  description: 'A co-op portal puzzle game for the browser. Two robots, four portals, one way out.',
};

const escaped = (text: string): string => text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

/**
 * The Open Graph tags of the page at `path`, under `baseUrl`. With no subject they are the game's own, which are the same
 * whether there is nothing at the address or something that must not be seen.
 */
export function tagsOf(subject: Subject | null, baseUrl: string, path: string): string {
  const { title, description } = subject ?? GAME;
  const version = subject && createHash('sha256').update(subject.pictureKey).digest('hex').slice(0, 8);
  const [page, ...query] = path.split('?');
  const picture = `${page}/preview.png?${[...query, `v=${version}`].join('&')}`;
  const tags = {
    'og:type': 'website',
    'og:site_name': GAME.title,
    'og:title': tidyLine(title, MAX_LENGTH.title),
    'og:description': tidyLine(description, MAX_LENGTH.description),
    ...(subject && { 'og:url': baseUrl + path }),
    'og:image': baseUrl + (subject ? picture : '/preview.png'),
    'og:image:type': 'image/png',
    'og:image:width': String(PICTURE_SIZE.width),
    'og:image:height': String(PICTURE_SIZE.height),
    'og:image:alt': 'A chamber, seen from the side',
  };
  const lines = Object.entries(tags).map(([name, text]) => `<meta property="${name}" content="${escaped(text)}" />`);
  return [...lines, '<meta name="twitter:card" content="summary_large_image" />'].join('\n    ');
}
