/** The part of a WebSocket that browsers and the `ws` package share. */
export interface Socket {
  binaryType: string;
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(code?: number): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export type SocketConstructor = new (url: string, protocols: string[]) => Socket;

export function isOpen(socket: Socket): boolean {
  return socket.readyState === 1;
}
