// Writes pictures of the page to a folder, to look at: npm run screenshots -- FOLDER

import { DESKTOP, PHONE, SIDEWAYS, launch } from "./browser.js";

const site = await launch();
const SIZES = { desktop: DESKTOP, phone: { ...PHONE, locale: "pl-PL" }, sideways: SIDEWAYS };
for (const [size, options] of Object.entries(SIZES)) {
  await site.visit({ ...options, reducedMotion: "reduce" }, async (person) => {
    const { page } = person;
    const shoot = (name) => page.screenshot({ path: `${process.argv[2]}/${size}-${name}.png` });
    await person.paste(
      "chess",
      "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7 Kxf7 7. Qf3+ Ke6 8. Nc3 Nb4",
    );
    await person.click("f3");
    await shoot("chess");

    await person.paste("chess", '[White "Ola"] [Black "Jan"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0');
    await page.click("#review");
    await page.waitForSelector("#notice:not(:empty)");
    await shoot("review");

    await person.newGame({ kind: "morris", rules: "polish" });
    await person.click("d2 d6 b4 f4 b2 b6 f6 c5 f2");
    await shoot("morris");
    await person.click("d2");
    await shoot("refusal");
    await page.click("#new");
    await page.check("[name=opponent][value=computer]");
    await shoot("new-game");
    await page.keyboard.press("Escape");
    await person.paste("morris", "1. d2 d2");
    await shoot("record");
  });
}
await site.close();
