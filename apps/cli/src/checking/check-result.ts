export interface CheckResult {
  /** For stdout, whether or not anything is wrong. */
  readonly output: string;
  /** One sentence for each thing that is wrong. */
  readonly faults: readonly string[];
}
