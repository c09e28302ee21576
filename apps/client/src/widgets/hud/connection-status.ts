export const STATUS_NEWS = {
  silent: 'The server has stopped answering. Waiting for it…',
  rejoining: 'The connection was lost. Reconnecting…',
} as const;
