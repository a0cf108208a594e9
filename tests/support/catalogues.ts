import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { readFileSync } from "node:fs";

/** Reads a catalogue, as a map from each whole key to its message. */
export function readCatalogue(language) {
  const flatten = (part, path) =>
    typeof part === "string"
      ? [[path.join("."), part]]
      : Object.entries(part).flatMap(([key, inner]) => flatten(inner, [...path, key]));
  return new Map(flatten(JSON.parse(readFileSync(`messages/${language}.json`, "utf8")), []));
}

/** Lists every part of a message, at any depth. */
function partsOf(message) {
  const withInner = (part) => {
    const options = Object.values(part.options ?? {}).flatMap(({ value }) => value);
    return [part, ...[...(part.children ?? []), ...options].flatMap(withInner)];
  };
  return parse(message).flatMap(withInner);
}

/** Lists what a message asks of the code: its tags, its arguments with their types, and its choices. */
function needsOf(message) {
  const needs = partsOf(message).flatMap(({ type, value, options, children }) => {
    if (type === TYPE.tag) return children.length > 0 ? `<${value}>…` : `<${value}>`;
    if (type === TYPE.argument) return `${value}: text`;
    if (type === TYPE.number || type === TYPE.plural) return `${value}: number`;
    if (type === TYPE.select) return `${value}: ${Object.keys(options).sort()}`;
    return [];
  });
  return [...new Set(needs)].sort().join("; ");
}

/** Lists the plural forms that a language has and a message lacks. */
function missingForms(language, message) {
  return partsOf(message)
    .filter(({ type }) => type === TYPE.plural)
    .flatMap(({ pluralType, options }) => {
      const rules = new Intl.PluralRules(language, { type: pluralType });
      return rules.resolvedOptions().pluralCategories.filter((form) => !(form in options));
    });
}

/** Lists the ways in which a catalogue doesn't fit the English one. */
export function faultsOf(language) {
  const english = readCatalogue("en");
  const catalogue = readCatalogue(language);
  const faults = [...catalogue.keys()]
    .filter((key) => !english.has(key))
    .map((key) => `${key} is not in English`);
  for (const [key, original] of english) {
    const message = catalogue.get(key);
    const fault = message ? faultIn(language, key, message, original) : "is missing";
    if (fault) faults.push(`${key} ${fault}`);
  }
  return faults;
}

function faultIn(language, key, message, original) {
  try {
    if (needsOf(message) !== needsOf(original)) {
      return `must have ${needsOf(original) || "no arguments"}`;
    }
  } catch (error) {
    return `can't be parsed: ${error.message}`;
  }
  const missing = missingForms(language, message);
  if (missing.length > 0) return `lacks the plural forms ${missing}`;
  // Excel refuses a workbook otherwise.
  const isSheetName = key.startsWith("classes.workbook.sheets.");
  return isSheetName && !/^[^:/\\?*[\]]{1,31}$/.test(message) && "is no name for a sheet";
}
