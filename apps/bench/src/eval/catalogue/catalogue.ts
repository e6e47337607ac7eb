import { billing, crm, people } from "./business.ts";
import { code, ops, tracker } from "./engineering.ts";
import { calendar, chat, mail, weather, wiki } from "./office.ts";
import type { Product } from "./tool.ts";

/** A team's servers, by name. Many tools have a look-alike, in their own server or in another. */
export const CATALOGUE: Record<string, Product> = {
  billing,
  calendar,
  chat,
  code,
  crm,
  mail,
  ops,
  people,
  tracker,
  weather,
  wiki,
};
