/** A problem that whoever runs the site can fix, stated in one line. */
export class OperatorError extends Error {}
