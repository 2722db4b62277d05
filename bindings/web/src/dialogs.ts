import { byId, field, html, setText } from "./dom";
import { type Kind, type Side, type Table, newTable, openBox, other } from "./games/table";
import { type Match, isRefusal } from "./match";
import { drawMan } from "./pieces";
import type { Opponent } from "./storage";
import { language, ruleSet, words } from "./words";

/** A longer record would make the list of moves slow. */
const LONGEST_RECORD = 200_000;

type Start = (table: Table, opponent: Opponent | null) => void;

function partsOf(id: string): [HTMLDialogElement, HTMLFormElement] {
  const dialog = byId<HTMLDialogElement>(id);
  dialog.querySelector<HTMLElement>("[data-closes]")!.onclick = () => dialog.close();
  return [dialog, dialog.querySelector("form")!];
}

export function choosePromotion(side: Side, choose: (piece: string) => void): void {
  const [dialog] = partsOf("promotion");
  const buttons = (["q", "r", "b", "n"] as const).map((shape) => {
    const button = html("button", "", drawMan({ side, shape }));
    button.setAttribute("aria-label", words().man({ side, shape }));
    button.onclick = () => choose(shape);
    return button;
  });
  byId("promotions").replaceChildren(...buttons);
  dialog.showModal();
}

export function askForGame({ table, opponent, person }: Match, start: Start): void {
  const [dialog, form] = partsOf("setup");
  const value = (name: string): string => field(form, name).value;
  const kind = (): Kind => value("kind") as Kind;
  const rules = byId<HTMLSelectElement>("rules");

  const refresh = (): void => {
    setText(byId("about-rules"), rules.value && ruleSet(rules.value).about);
    setText(byId("level-name"), words().level(Number(value("level"))));
    for (const side of ["light", "dark"] as const) setText(byId(`${side}-name`), words().sides[kind()][side]);
    byId("shuffle").hidden = kind() !== "chess";
    byId("against-computer").hidden = value("opponent") !== "computer";
  };
  const listRules = async (): Promise<void> => {
    const listed = kind();
    rules.replaceChildren();
    byId<HTMLButtonElement>("start").disabled = true;
    const names = (await openBox(listed)).ruleSets();
    if (listed !== kind()) return;
    rules.replaceChildren(...names.map((name) => new Option(ruleSet(name).name, name, false, name === table.rules)));
    byId<HTMLButtonElement>("start").disabled = false;
    refresh();
  };
  const failed = (): void => setText(byId("about-rules"), words().notLoaded);

  const now = {
    kind: table.kind,
    opponent: opponent ? "computer" : "friend",
    level: opponent?.level ?? 3,
    side: person ?? "light",
  };
  for (const [name, chosen] of Object.entries(now)) field(form, name).value = String(chosen);
  form.oninput = ({ target }) => {
    if ((target as HTMLInputElement).name === "kind") listRules().catch(failed);
    refresh();
  };
  form.onsubmit = () => {
    const computer =
      value("opponent") === "computer" ? { side: other(value("side") as Side), level: Number(value("level")) } : null;
    void newTable(kind(), rules.value, language(), field(form, "shuffled").checked).then((it) => start(it, computer));
  };
  listRules().catch(failed);
  refresh();
  dialog.showModal();
}

export function askForRecord(current: () => Match, start: Start): void {
  const [dialog, form] = partsOf("record");
  const [pasted, file] = [byId<HTMLTextAreaElement>("pasted"), byId<HTMLInputElement>("file")];
  const complain = (text: string): void => setText(byId("record-error"), text);

  const load = async (): Promise<void> => {
    if (pasted.value.length > LONGEST_RECORD) return complain(words().tooLong(LONGEST_RECORD));
    const [kind, { table: old, opponent }] = [field(form, "kind").value as Kind, current()];
    const table = (await openBox(kind)).read(pasted.value, language(), kind === old.kind ? old.rules : undefined);
    dialog.close();
    // The person takes the side that is to move, so the computer adds nothing to their record unasked.
    start(table, opponent && !table.game.outcome() ? { ...opponent, side: other(table.turn()) } : null);
  };
  const readFile = async (chosen: File): Promise<void> => {
    if (chosen.size > LONGEST_RECORD) return complain(words().tooLong(LONGEST_RECORD));
    pasted.value = new TextDecoder("utf-8", { fatal: true }).decode(await chosen.arrayBuffer());
    complain("");
  };

  form.reset();
  complain("");
  field(form, "kind").value = current().table.kind;
  byId("download").onclick = () => download(current().table);
  file.onchange = () => file.files?.[0] && readFile(file.files[0]).catch(() => complain(words().notUtf8));
  form.onsubmit = (event) => {
    event.preventDefault();
    load().catch((error) => complain(isRefusal(error) ? error.message : words().notLoaded));
  };
  dialog.showModal();
}

function download(table: Table): void {
  const link = html("a", "");
  link.href = URL.createObjectURL(new Blob([`${table.record()}\n`], { type: "application/x-chess-pgn" }));
  link.download = `plansza-${table.kind}.pgn`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
