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

  const Logic: { Solver: new () => { _minisat: { _C: MiniSat } } };
  export default Logic;
}
