import type { Role } from "./typefaces.ts";

export interface Face {
  readonly role: Role;
  /** `black` is the heaviest that each family has. Only covers load those. */
  readonly weight: 400 | 600 | 700 | 900 | "black";
  readonly italic?: boolean;
  /** Added after every letter, and to every space, in ems. */
  readonly letterSpacing?: number;
  readonly wordSpacing?: number;
  /** Both are on unless set to false. */
  readonly kerning?: boolean;
  readonly ligatures?: boolean;
}

/** A face at a size, in a colour. */
export interface Type {
  readonly face: Face;
  readonly size: number;
  readonly colour: string;
}
