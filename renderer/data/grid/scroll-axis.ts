import { computed, shallowRef } from 'vue'

/** A browser lays out nothing much longer than this. */
const LONGEST = 8_000_000

/** One direction of scrolling. Where the content is too long to lay out, the scroll bar stands for it to scale. */
export class ScrollAxis {
  private readonly wanted = shallowRef(0)
  /** How far the content is scrolled, in its own pixels. */
  readonly offset = computed(() => Math.round(Math.max(0, Math.min(this.wanted.value, this.content() - this.view()))))
  /** The length of the element that gives the scroll bar its range. */
  readonly extent = computed(() => Math.max(this.view(), Math.min(this.content(), LONGEST)))

  constructor(
    private readonly content: () => number,
    private readonly view: () => number,
    private readonly moveBar: (position: number) => void,
  ) {}

  get scale(): number {
    return this.content() > LONGEST ? (this.content() - this.view()) / (LONGEST - this.view()) : 1
  }

  followBar(position: number): void {
    // Within a pixel, the bar is only catching up with `scrollTo`.
    if (this.scale === 1 || Math.abs(position - this.offset.value / this.scale) > 1) {
      this.wanted.value = position * this.scale
    }
  }

  scrollTo(offset: number): void {
    this.wanted.value = offset
    this.moveBar(this.offset.value / this.scale)
  }

  /** Scrolls as little as shows this stretch, clear of the `pinned` headings. */
  reveal(start: number, end: number, pinned: number): void {
    const offset = Math.min(Math.max(this.offset.value, end - this.view()), start - pinned)
    if (offset !== this.offset.value) this.scrollTo(offset)
  }
}
