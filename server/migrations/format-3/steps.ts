import { giveAllergensCodes } from './allergens.ts';

/** In the order in which they run. */
export const TO_FORMAT_3 = [giveAllergensCodes];
