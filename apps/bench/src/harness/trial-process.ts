import { fork } from 'node:child_process';
import type { Settings, Trial } from './suite.ts';

/** Names one trial. */
export interface TrialRequest {
  readonly suite: string;
  readonly caseName: string;
  readonly contender: string;
  readonly settings: Settings;
}

/** Runs a trial in a fresh process, so that no contender inherits another's heap or compiled code. */
export function runInProcess(request: TrialRequest): Promise<Trial> {
  return new Promise((resolve, reject) => {
    let trial: Trial | undefined;
    // Whatever a library prints goes to stderr, which leaves stdout to the report.
    const child = fork(new URL('../trial.js', import.meta.url), [JSON.stringify(request)], {
      execArgv: ['--expose-gc'],
      serialization: 'advanced',
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    child.on('message', (message: Trial) => {
      trial = message;
    });
    child.on('error', reject);
    child.on('close', (code, signal) => {
      if (trial) resolve(trial);
      else reject(new Error(`${request.contender} failed on ${request.caseName} (exit ${signal ?? code}).`));
    });
  });
}
