import {
  CASES,
  DEFINITENESS,
  ENTITY_TYPES,
  GENDERS,
  NUMBERS,
  PRONOUN_KINDS,
  ROLES,
  VERB_FORMS,
  WORD_CLASSES,
} from '../../languages/categories.js';
import { indexer } from './feature.js';

export const roleIndex = indexer(ROLES);
export const classIndex = indexer(WORD_CLASSES);
export const genderIndex = indexer(GENDERS);
export const numberIndex = indexer(NUMBERS);
export const caseIndex = indexer(CASES);
export const definitenessIndex = indexer(DEFINITENESS);
export const entityTypeIndex = indexer(ENTITY_TYPES);
export const verbFormIndex = indexer(VERB_FORMS);
export const pronounKindIndex = indexer(PRONOUN_KINDS);
