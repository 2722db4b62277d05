import type { Words } from ".";

const SHAPES = { p: "pion", n: "skoczek", b: "goniec", q: "hetman", k: "król" };

function count(number: number, one: string, few: string, many: string): string {
  const form = new Intl.PluralRules("pl").select(number);
  return `${number} ${form === "one" ? one : form === "few" ? few : many}`;
}

/** Every side's name is a plural adjective, such as "Białe". */
function genitive(side: string): string {
  return side.toLowerCase().replace(/e$/, "ych");
}

export const polish: Words = {
  title: "Plansza: szachy i młynek",
  chess: "Szachy",
  shuffledChess: "Szachy 960",
  morris: "Młynek",
  sides: { chess: { light: "Białe", dark: "Czarne" }, morris: { light: "Jasne", dark: "Ciemne" } },

  newGame: "Nowa gra",
  game: "Gra",
  rules: "Zasady",
  chess960: "Losowe ustawienie figur (szachy 960)",
  opponent: "Przeciwnik",
  computer: "Komputer",
  friend: "Druga osoba",
  level: (level) => `Poziom ${level} z 10`,
  youPlay: "Twój kolor",
  start: "Zacznij",
  cancel: "Anuluj",

  record: "Zapis",
  download: "Pobierz tę partię",
  loadAnother: "Wczytaj inną partię",
  pgn: "Szachy (PGN)",
  morrisRecord: "Młynek",
  paste: "Wklej zapis tutaj",
  orFile: "Albo wybierz plik",
  load: "Wczytaj",
  tooLong: (most) => `Zapis może mieć najwyżej ${most.toLocaleString("pl")} znaków.`,
  notUtf8: "Ten plik nie jest tekstem w UTF-8. Otwórz go w edytorze i wklej tu jego treść.",

  undo: "Cofnij",
  hint: "Podpowiedź",
  flip: "Obróć",
  claim: "Żądaj remisu",
  agree: "Uzgodnij remis",
  resign: "Poddaj się",
  pass: "Pas",
  review: "Przeanalizuj partię",
  moves: "Ruchy",
  noMoves: "Nie było jeszcze ruchów",
  turnOf: (number, side) => `ruch ${number}, ${side}`,
  first: "Pozycja początkowa",
  back: "Poprzedni ruch",
  forward: "Następny ruch",
  last: "Ostatnia pozycja",
  typeMove: "Wpisz ruch",
  play: "Zagraj",
  promote: "Wybierz figurę do promocji",

  you: "ty",
  computerAt: (level) => `komputer, poziom ${level}`,
  inHand: (men) => `${count(men, "pionek", "pionki", "pionków")} w ręce`,
  captured: (pieces) => `Zbite: ${pieces.join(", ") || "nic"}`,
  tasks: {
    move: (side) => `Ruch ${genitive(side)}`,
    check: (side) => `Szach! Ruch ${genitive(side)}`,
    placing: (side) => `${side} stawiają pionek`,
    sliding: (side) => `${side} przesuwają pionek`,
    flying: (side) => `${side} mogą skoczyć na dowolne wolne pole`,
    take: (side) => `${side} zbijają pionek`,
    giveUp: (side) => `${side} muszą oddać swój pionek`,
    pass: (side) => `${side} nie mają ruchu i muszą spasować`,
  },
  busy: { move: "Komputer myśli…", hint: "Szukam dobrego ruchu…", review: "Trwa analiza partii…" },
  tryThis: (turn) => `Spróbuj zagrać ${turn}.`,
  faults: {
    6: (number) => count(number, "niedokładność", "niedokładności", "niedokładności"),
    2: (number) => count(number, "błąd", "błędy", "błędów"),
    4: (number) => count(number, "poważny błąd", "poważne błędy", "poważnych błędów"),
  },
  noFaults: "nie znaleziono błędów",
  wait: "Teraz ruch ma komputer.",
  alreadyOver: "Partia się skończyła. Zacznij nową albo cofnij ruch.",
  undoable: "Możesz to cofnąć.",
  noAgreement: "Komputer zawsze gra dalej.",
  notesAtStake: "Zniknie też komentarz lub wariant. Cofnij jeszcze raz, aby to potwierdzić.",
  lookingBack: "Przejdź do ostatniej pozycji, aby grać dalej.",
  computerFailed: "Komputer nie odpowiedział. Odśwież stronę, aby spróbować ponownie.",
  notLoaded: "Nie udało się wczytać gry. Sprawdź połączenie i odśwież stronę.",
  notKept: "Przeglądarka nie zachowa tej partii. Pobierz ją, zanim opuścisz stronę.",
  unreadableGame: "Nie udało się otworzyć zachowanej partii, więc zaczyna się nowa.",

  board: "Plansza",
  boardHelp: "Po planszy poruszasz się strzałkami. Enter wybiera bierkę, a potem jej pole docelowe. Escape ją odkłada.",
  empty: "puste",
  man({ side, shape }) {
    const isLight = side === "light";
    if (shape === "man") return isLight ? "jasny pionek" : "ciemny pionek";
    return shape === "r" ? `${isLight ? "biała" : "czarna"} wieża` : `${isLight ? "biały" : "czarny"} ${SHAPES[shape]}`;
  },
  marks: {
    selected: "wybrane",
    target: "dozwolone pole",
    takeable: "do zbicia",
    last: "ostatni ruch",
    taken: "tu zbito pionek",
    check: "szach",
    barred: "zablokowane",
    mill: "w zamkniętym młynku",
    hinted: "podpowiedź",
    refused: "powód odrzucenia ruchu",
  },

  houseRules: "Własne zasady",
  ruleSets: {
    casual: [
      "Zasady z pudełka",
      "Trzecie powtórzenie pozycji albo 50 ruchów bez bicia i ruchu pionem to od razu remis.",
    ],
    fide: ["FIDE", "Zasady turniejowe. Remisu po trzecim powtórzeniu albo po 50 ruchach trzeba zażądać."],
    polish: [
      "Zasady z pudełka",
      "Trzy pionki w rzędzie to młynek, który zbija pionek. Zaczynają ciemne, a dwa młynki naraz zbijają dwa.",
    ],
    standard: [
      "Standardowe",
      "Trzy pionki w rzędzie to młynek, który zbija pionek. Zaczynają jasne. Kto ma trzy pionki, może skakać.",
    ],
    lasker: ["Młynek Laskera", "Po dziesięć pionków. Można je przesuwać, zanim wszystkie staną na planszy."],
    twelve: ["Młynek na dwanaście pionków", "Po dwanaście pionków, na planszy z przekątnymi."],
    six: ["Młynek na sześć pionków", "Po sześć pionków, na mniejszej planszy. Nikt nie skacze."],
    morabaraba: ["Morabaraba", "Po dwanaście pionków. Pionek nie może od razu wracać z jednego młynka do drugiego."],
    dooz: ["Dooz", "Po dwanaście pionków. Młynek utworzony przy stawianiu zabiera pionek z ręki przeciwnika."],
    "one-time-mill": ["Młynek jednorazowy", "Każdy młynek zbija tylko raz."],
    "cham-gonu": [
      "Cham Gonu",
      "Po dwanaście pionków. Pole po zbitym pionku jest zablokowane do końca stawiania. Na pełnej planszy przegrywają jasne.",
    ],
    "zhi-qi": [
      "Zhi Qi",
      "Po dwanaście pionków. Pole po zbitym pionku jest zablokowane do końca stawiania. Na pełnej planszy każda strona zbija pionek.",
    ],
    "cheng-san-qi": ["Cheng San Qi", "Pole po zbitym pionku jest zablokowane do końca stawiania. Nikt nie skacze."],
    "da-san-qi": [
      "Da San Qi",
      "Po dwanaście pionków. Pole po zbitym pionku jest zablokowane do końca stawiania. Potem pierwszy ruch mają ciemne. Na pełnej planszy przegrywają jasne.",
    ],
    nerenchi: [
      "Nerenchi",
      "Po dwanaście pionków. Po ich ustawieniu pierwszy ruch mają ciemne. Na pełnej planszy przegrywają jasne.",
    ],
    "el-filja": [
      "El Filja",
      "Po dwanaście pionków. Pierwsze młynki liczą się i zbijają dopiero po ustawieniu wszystkich. Jeśli ich nie ma, każda strona oddaje pionek.",
    ],
  },
};
