// A game in progress. It solves nothing: it follows the moves and the decisions that the program wrote down.
/* exported Match */

class Match {
  /**
   * @param {GameData} game
   * @param {Guide} guide
   */
  constructor(game, guide) {
    this.game = game;
    this.guide = guide;
    /** @type {Step[]} */
    this.steps = [];
    this.at = 0;
  }

  get node() {
    return this.game.nodes[this.at];
  }

  get readerMoves() {
    return this.node.mover === this.guide.seat && !this.isChance(this.at);
  }

  /** @param {number} at */
  isChance(at) {
    return this.game.nodes[at].labelled?.[0]?.chance !== undefined;
  }

  /** @param {Step} step */
  labelOf(step) {
    return this.game.nodes[step.from].labelled?.[step.index];
  }

  /** @param {Step} step */
  paymentOf(step) {
    return this.game.nodes[step.from].paid?.[step.index] ?? [];
  }

  /**
   * What a seat has been paid so far, in a game with payments on the way.
   * @param {number} seat
   */
  scoreOf(seat) {
    const paid = this.steps.reduce((sum, step) => sum + (this.paymentOf(step)[seat] ?? 0), 0);
    return Number((paid + (this.node.pay?.[seat] ?? 0)).toPrecision(10));
  }

  /** @param {Step} step */
  moverOf(step) {
    return this.game.nodes[step.from].mover ?? 0;
  }

  /** @param {Step} step */
  moveOf(step) {
    return this.game.nodes[step.from].moves[step.index];
  }

  /** @param {Step} step */
  isReaders(step) {
    return this.moverOf(step) === this.guide.seat && !this.isChance(step.from);
  }

  /** @param {Step} step */
  worthOf(step) {
    const { worths, worth, moveWorth } = this.guide;
    return worths[moveWorth.at(step.from)?.[step.index] ?? worth[this.moveOf(step)[2]]];
  }

  /** @param {Step} step */
  isBest(step) {
    return this.guide.picks[step.from].includes(step.index);
  }

  /** @param {number} from */
  hintAt(from) {
    return { from, index: this.guide.picks[from][0] };
  }

  /** @param {number} index */
  play(index) {
    this.steps.push({ from: this.at, index });
    this.at = this.node.moves[index][2];
  }

  playForProgram() {
    if (this.isChance(this.at)) {
      let left = Math.random();
      const fallen = this.node.labelled?.findIndex(({ chance }) => (left -= chance ?? 0) < 0);
      this.play(Math.max(fallen ?? 0, 0));
      return;
    }
    const slips = Math.random() < this.guide.randomness[this.node.mover ?? 0];
    const choices = slips ? [...this.node.moves.keys()] : this.guide.picks[this.at];
    this.play(choices[Math.floor(Math.random() * choices.length)]);
  }

  get canUndo() {
    return this.steps.some((step) => this.isReaders(step));
  }

  /** Takes back the reader's last move, and all after it. */
  undo() {
    const last = this.steps.map((step) => this.isReaders(step)).lastIndexOf(true);
    if (last >= 0) this.at = this.steps.splice(last)[0].from;
  }

  get mistakes() {
    return this.steps.filter((step) => this.isReaders(step) && !this.isBest(step));
  }

  /** The first of the reader's costliest mistakes, if there was any. */
  get worstMistake() {
    /** @param {Step} step */
    const cost = (step) => this.worthOf(this.hintAt(step.from)).amount - this.worthOf(step).amount;
    return this.mistakes.sort((one, other) => cost(other) - cost(one)).at(0);
  }
}
