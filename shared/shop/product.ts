export interface Product {
  id: string;
  name: string;
  /** What one of it is, such as "Pack of 4". */
  portion?: string;
  group: string;
  priceCents: number;
  image: string;
}
