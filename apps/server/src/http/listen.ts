import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import type { Server } from '@colyseus/core';
import { StartError } from '../infra/start-error.ts';

export async function listen(colyseus: Server, http: HttpServer, port: number, host: string): Promise<void> {
  try {
    // Colyseus's promise never settles if listening fails, but `once` rejects on the server's error.
    await Promise.all([once(http, 'listening'), colyseus.listen(port, host)]);
  } catch (error) {
    await colyseus.gracefullyShutdown(false);
    throw new StartError(explain(error as NodeJS.ErrnoException, port, JSON.stringify(host)));
  }
}

function explain(error: NodeJS.ErrnoException, port: number, host: string): string {
  if (error.code === 'EADDRINUSE') {
    return `Port ${port} is already in use; stop the program that has it, or choose another with --port.`;
  }
  if (error.code === 'EACCES')
    return `You are not allowed to listen on port ${port}; choose one above 1023 with --port.`;
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo') {
    return `${host} is not an address of this machine; use --host 0.0.0.0 to listen on all of them.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${error.message}.`;
}
