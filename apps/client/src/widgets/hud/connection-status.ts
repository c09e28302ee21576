export const STATUS_NEWS = {
  silent: 'The server has stopped answering. Waiting for it…',
  rejoining: 'The connection was lost. Reconnecting…',
  restarting: 'The server is restarting. You’ll rejoin as soon as it is back…',
} as const;
