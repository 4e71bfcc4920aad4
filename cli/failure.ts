export const BAD_DATA = 1;
export const BAD_CALL = 2;

/** Ends the command with a plain message and an exit code. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: typeof BAD_DATA | typeof BAD_CALL,
    /** The sheets of a workbook, where one of them was refused. */
    readonly sheets?: string[],
  ) {
    super(message);
  }
}

export function badCall(message: string): never {
  throw new Failure(message, BAD_CALL);
}
