/** The colours of collections and themes. Dark ink reads on each. */
export const HUES = ["#e9b23c", "#d9583b", "#4e9e96", "#8f86c9", "#e79aa0", "#8fae5a", "#5f97cc", "#e58a3c"];
