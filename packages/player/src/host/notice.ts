/** Something that the user should read, and whether to offer them the run as a file with it. */
export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly offersFile?: boolean;
}
