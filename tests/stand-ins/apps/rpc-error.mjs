/** Thrown by a method to answer with a JSON-RPC error. */
export class RpcError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}
