import { sandbox } from "../../support/gateway.mjs";

/** A sandbox for a command that runs outside `node --test`. It is cleaned up on Ctrl+C too. */
export async function withSandbox(work) {
  let cleanUp;
  const box = sandbox({ after: (cleanup) => (cleanUp = cleanup) });
  const interrupt = () => cleanUp().finally(() => process.exit(130));
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await work(box);
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    await cleanUp();
  }
}
