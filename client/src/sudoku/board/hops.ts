/** The style that gives a piece its turn in a row of hops; see `hints.css`. */
export const hopAt = (turn = -1) => (turn < 0 ? undefined : { "--hop": turn });
