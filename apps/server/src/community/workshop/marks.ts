import type { Db, Flag } from '../../database/tables.ts';

type Marks = Partial<Record<'hasPlayed' | 'hasCleared' | 'isLiked', Flag>>;

/** Notes what a profile has done with a level. Each counts once, however often it is noted. */
export async function markLevel(db: Db, levelId: string, profileId: string, marks: Marks): Promise<void> {
  const changes = Object.entries(marks) as [keyof Marks, Flag][];
  await db
    .insertInto('levelMarks')
    .values({ levelId, profileId, ...marks })
    .onConflict((conflict) =>
      conflict
        .columns(['levelId', 'profileId'])
        .doUpdateSet(marks)
        // A row that is written again would move its level in the search index for nothing.
        .where((eb) => eb.or(changes.map(([name, value]) => eb(`levelMarks.${name}`, '<>', value)))),
    )
    .execute();
}
