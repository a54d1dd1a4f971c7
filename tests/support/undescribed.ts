/** Filled by the tests' servers, and checked after each test. */
export const undescribedAnswers = [];
