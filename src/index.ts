export { parseDocuments, readDocuments, type ReadOptions } from './api/documents.js';
export {
  loadResolver,
  resolve,
  type Input,
  type Resolver,
  type ResolverOptions,
} from './api/resolver.js';
export { train, type TrainOptions } from './api/train.js';
export { CorefError, type ErrorCode, type Warning } from './base/errors.js';
export type {
  Annotation,
  Document,
  Entity,
  Mention,
  MentionType,
  Sentence,
  Token,
} from './document/document.js';
export type { Setting } from './document/setting.js';
export type { Format } from './formats/source.js';
export { formatDocument } from './formats/write.js';
export type { Result, ResultEntity, ResultMention, TextSpan } from './render/result.js';
export { scoreDocuments as score, type ScoreOptions, type Scores } from './score/score.js';
export type { Progress } from './train/fit.js';
