import type { Language } from "plansza";
import { byId } from "../dom";
import type { Kind } from "../games/table";
import { storeLanguage, storedLanguage } from "../storage";
import { english } from "./english";
import { polish } from "./polish";

export type Words = typeof english;
export type Mark = keyof Words["marks"];

const POLISH_LETTERS: Record<string, string> = { N: "S", B: "G", R: "W", Q: "H" };

let chosen: Language = (storedLanguage() ?? navigator.language).startsWith("pl") ? "pl" : "en";

export function language(): Language {
  return chosen;
}

export function words(): Words {
  return chosen === "pl" ? polish : english;
}

export function switchLanguage(): void {
  storeLanguage((chosen = chosen === "pl" ? "en" : "pl"));
  showWords();
}

/** Fills in the text that the page's elements ask for by name. */
export function showWords(): void {
  const word = (name: string | undefined): string => words()[name as keyof Words] as string;
  for (const it of document.querySelectorAll<HTMLElement>("[data-word]")) it.textContent = word(it.dataset.word);
  for (const it of document.querySelectorAll<HTMLElement>("[data-label]"))
    it.setAttribute("aria-label", word(it.dataset.label));
  document.documentElement.lang = chosen;
  document.title = words().title;
  Object.assign(
    byId("language"),
    chosen === "pl" ? { lang: "en", textContent: "English" } : { lang: "pl", textContent: "Polski" },
  );
}

export function moveText(kind: Kind, text: string): string {
  return kind === "chess" && chosen === "pl"
    ? text.replace(/[NBRQ]/g, (letter) => POLISH_LETTERS[letter] ?? letter)
    : text;
}

export function ruleSet(rules: string): { name: string; about: string } {
  const [name, about] = words().ruleSets[rules] ?? [words().houseRules, ""];
  return { name, about };
}
