/** It has a module to itself, so that a grid's page can tell the families apart with none of a plan's code. */
export const PLAN_FORMAT = 3;
