/** The inputs of one real play of an effect. */
export type Hit = Record<string, number | string | boolean>;
