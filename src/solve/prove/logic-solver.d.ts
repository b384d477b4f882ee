/** The package has no types. These are the parts that we use. */
declare module "logic-solver" {
  /** The MiniSat inside a solver. It reads a clause from its heap, as numbers that end with a zero. */
  export interface MiniSat {
    readonly HEAP8: Int8Array;
    readonly HEAP32: Int32Array;
    _malloc(bytes: number): number;
    _ensureVar(variable: number): void;
    _addClause(address: number): number;
    _solveAssuming(variable: number): number;
    /** The address of a byte for each variable, from variable 1. Zero is true. */
    _getSolution(): number;
    print(text: string): void;
    printErr(text: string): void;
  }

  /** Only the benchmarks' baseline goes through the public interface. A name with a minus sign is its negation. */
  type Formula = { readonly type: string };
  interface Solver {
    readonly _minisat: { _C: MiniSat };
    require(formula: Formula): void;
    solveAssuming(formula: Formula): object | null;
  }

  const Logic: { Solver: new () => Solver } & Record<"and" | "or" | "exactlyOne", (names: string[]) => Formula>;
  export default Logic;
}
