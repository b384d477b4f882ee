export interface SolveFlags {
  json?: boolean;
  explain?: boolean;
  language?: string;
}
