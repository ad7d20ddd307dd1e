import type { Picture } from "../../../machine/video/frame.js";
import { element } from "./dom.js";

/** From this many device pixels to one of the PC's, it no longer shows that some get one more than others. */
const EVEN_ENOUGH = 2.5;

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d", { alpha: false })!;
}

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** The 4:3 monitor. A small picture is enlarged by whole numbers, and the browser smooths the rest of the way. */
export class Screen {
  readonly canvas = element("canvas", { role: "img", "aria-label": "The program's screen" });
  /** The picture at its own size. */
  private readonly source = element("canvas", { width: "640", height: "400" });
  private readonly sizes = new ResizeObserver(([{ contentRect }]) => {
    this.deviceWidth = contentRect.width * devicePixelRatio;
    this.enlarge();
  });
  private deviceWidth = 0;

  constructor() {
    this.sizes.observe(this.canvas);
  }

  show({ width, height, rgba }: Picture): void {
    if (width * height === 0) return;
    resize(this.source, width, height);
    contextOf(this.source).putImageData(new ImageData(rgba, width, height), 0, 0);
    this.enlarge();
  }

  toPng(): Promise<Blob> {
    return new Promise((resolve, reject) => {
      this.source.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The screen cannot be read"))));
    });
  }

  close(): void {
    this.sizes.disconnect();
  }

  private enlarge(): void {
    const { canvas, source, deviceWidth } = this;
    const scales = [deviceWidth / source.width, (deviceWidth * 3) / 4 / source.height];
    const isEven = Math.min(...scales) >= EVEN_ENOUGH;
    const [across, down] = scales.map((scale) => (isEven ? 1 : Math.max(1, Math.ceil(scale))));
    resize(canvas, source.width * across, source.height * down);
    canvas.style.imageRendering = isEven ? "pixelated" : "auto";
    const context = contextOf(canvas);
    context.imageSmoothingEnabled = false;
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
  }
}
