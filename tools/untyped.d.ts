/** The stand-in and the other test support are plain JavaScript, with no types. */
declare module "#tests/*";

/** Foundry's compiler ships no types. This is the part that the build uses. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, database: string): Promise<void>;
}
