/** The name of our own contender in every suite. All others are peers. */
export const OURS = 'tickloom';

/** What the command line asks of every suite. */
export interface Settings {
  /** Do little work: enough to see that the suite runs, not to quote. */
  readonly quick: boolean;
  /** The absolute path of a folder of Moving AI maps, to use instead of generated ones. */
  readonly maps?: string;
}

/** One contender's go at one case. */
export interface Trial {
  /** A value for each of the suite's metrics. */
  readonly figures: Readonly<Record<string, number>>;
  /** What the work came to, such as costs or counts. Every trial of a case that gives answers must give the same. */
  readonly answers?: readonly (number | string | null)[];
}

/** Sets up a case and measures it. It is called once, in a process of its own. */
export type Contender = (caseName: string, settings: Settings) => Trial | Promise<Trial>;

/** One metric of one case. */
export interface Row {
  readonly case: string;
  readonly metric: string;
  readonly unit: string;
  /** Each contender's median over the rounds. */
  readonly medians: Readonly<Record<string, number>>;
  /** Each contender's lowest and highest figure. A shared machine's slow spells show here. */
  readonly ranges: Readonly<Record<string, readonly [lowest: number, highest: number]>>;
  /** Each peer's median divided by ours. */
  readonly ratios: Readonly<Record<string, number>>;
}

/** How a measured figure compares with its target. */
export interface Verdict {
  readonly target: string;
  readonly measured: number;
  readonly met: boolean;
}

/** Judges a suite's rows, or gives undefined if none of the cases that it concerns were run. */
export type Target = (rows: readonly Row[]) => Verdict | undefined;

/** One kind of work, done on some cases by us and by any peers. */
export interface Suite {
  readonly title: string;
  /** The unit of each metric, by name. Where there are peers, less must be better. */
  readonly metrics: Readonly<Record<string, string>>;
  cases(settings: Settings): readonly string[];
  readonly contenders: { readonly [OURS]: Contender } & Readonly<Record<string, Contender>>;
  readonly targets: readonly Target[];
  /** Lowers the number of trials that each contender gets for each case, for a suite whose trials are long. */
  readonly rounds?: number;
}
