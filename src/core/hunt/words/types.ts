/** One language's built-in words, as they are written down. All of it is model-labelled. */
export interface WordFile {
  /** The words that are new at each level, in teaching order, between spaces. */
  levels: readonly string[];
  /** What is said after a word that could be another, such as "la mer est bleue" after "mer". */
  phrases: Readonly<Record<string, string>>;
  /** More words for labels. They are never asked for. */
  lookAlikes: string;
  /** Groups between spaces, such as "mer/mère ver/vert/verre". */
  homophones: string;
}
