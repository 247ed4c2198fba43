/** How much a deed is worth telling, on the server's scale. */

const CLERICAL = 0;
const DULL = 1;
const MOMENT = 3;

/** @type {(deed: Deed) => boolean} */
export const isClerical = ({ weight }) => weight === CLERICAL;

/** @type {(deed: Deed) => boolean} leaving aside what it hits */
export const isNotable = ({ weight }) => weight > DULL;

/** @type {(deed: Deed) => boolean} */
export const isMoment = ({ weight, blows }) => weight === MOMENT || blows.length > 0;
