import { illegalCall } from "../../core/errors.js";
import { long, round } from "../values/numbers.js";
import { charge } from "../../core/clock.js";
import { display } from "../../pc/video/adapter.js";
import { enableAllPlanes, pixels, plot, surface } from "../../pc/video/surface.js";
import { drawLine, SOLID } from "./line.js";
import { isInView, pen, pixelIndex } from "./viewport.js";
import { Cost } from "../screen/costs.js";

const EIGHTH_TURN = Math.PI / 4;
const FULL_TURN = Math.fround(2 * Math.PI);
const UNSCALED = 256;

/**
 * The figure being drawn. An ellipse is a circle whose x or y is squashed, by so many 256ths. The points of an arc
 * are numbered anticlockwise from the east, `octantPoints` to an eighth of the circle.
 */
const figure = {
  center: 0,
  color: 0,
  /** Whether all of it is in view, and the card takes pixels as they are. */
  isPlain: false,
  scaleX: UNSCALED,
  scaleY: UNSCALED,
  octantPoints: 0,
  first: 0,
  last: 0,
  firstIsSpoke: false,
  lastIsSpoke: false,
  drawnSpokes: 0,
};

function setAspect(aspect: number | undefined): void {
  figure.scaleX = UNSCALED;
  figure.scaleY = display.mode.aspect;
  if (aspect === undefined) return;
  const isTall = aspect > 1;
  const scale = long(UNSCALED * (isTall ? 1 / Math.fround(aspect) : Math.fround(aspect)));
  const squash = scale === 0 ? 0 : scale & 0xff || UNSCALED;
  figure.scaleX = isTall ? squash : UNSCALED;
  figure.scaleY = isTall ? UNSCALED : squash;
}

function pointNumberOf(signedAngle: number, radius: number): number {
  const angle = Math.fround(Math.abs(signedAngle));
  if (!(angle <= FULL_TURN)) illegalCall();
  const octant = Math.floor(angle / EIGHTH_TURN);
  const axis = octant + (octant & 1);
  return axis * figure.octantPoints + round(radius * Math.sin(angle - axis * EIGHTH_TURN));
}

function plotAround(x: number, y: number): void {
  if (isInView(pen.x + x, pen.y + y)) plot(figure.center + y * surface.stride + x, figure.color);
}

function plotMirrored(x: number, y: number): void {
  if (figure.isPlain) {
    const { stride } = surface;
    const { center, color } = figure;
    pixels[center + y * stride + x] = pixels[center + y * stride - x] = color;
    pixels[center - y * stride + x] = pixels[center - y * stride - x] = color;
    return;
  }
  plotAround(x, y);
  plotAround(-x, y);
  plotAround(x, -y);
  plotAround(-x, -y);
}

function plotOnArc(x: number, y: number, pointNumber: number): void {
  const { first, last } = figure;
  const isAfterFirst = pointNumber >= first;
  const isBeforeLast = pointNumber <= last;
  if ((pointNumber === first && figure.firstIsSpoke) || (pointNumber === last && figure.lastIsSpoke)) {
    // Where two eighths meet, two points may have one number. Only the first is drawn.
    const spoke = pointNumber === first ? 1 : 2;
    if (!(figure.drawnSpokes & spoke)) drawLine(pen.x + x, pen.y + y, pen.x, pen.y, figure.color, SOLID);
    figure.drawnSpokes |= spoke;
  } else if (first <= last ? isAfterFirst && isBeforeLast : isAfterFirst || isBeforeLast) {
    plotAround(x, y);
  }
}

/** The four mirror images of the point that is `number` points from the east. */
function plotMirroredOnArc(x: number, y: number, pointNumber: number): void {
  const half = 4 * figure.octantPoints;
  plotOnArc(x, -y, pointNumber);
  plotOnArc(-x, -y, half - pointNumber);
  plotOnArc(-x, y, half + pointNumber);
  plotOnArc(x, y, 2 * half - pointNumber);
}

function squash(distance: number, scale: number): number {
  return (distance * scale + 128) >> 8;
}

/** Draws round the graphics cursor. A negative angle also gets a line from the centre. */
export function drawCircle(
  radius: number,
  color: number,
  start: number | undefined,
  end: number | undefined,
  aspect: number | undefined,
): void {
  const isArc = start !== undefined || end !== undefined;
  figure.center = pixelIndex(pen.x, pen.y);
  figure.color = color;
  setAspect(aspect);
  if (isArc) {
    figure.octantPoints = round(radius * Math.SQRT1_2);
    figure.first = start === undefined ? 0 : pointNumberOf(start, radius);
    figure.last = end === undefined ? 0x7fffffff >> 1 : pointNumberOf(end, radius);
    figure.firstIsSpoke = start !== undefined && start < 0;
    figure.lastIsSpoke = end !== undefined && end < 0;
    figure.drawnSpokes = 0;
  }
  const { scaleX, scaleY } = figure;
  const width = squash(radius, scaleX);
  const height = squash(radius, scaleY);
  figure.isPlain =
    surface.direct && isInView(pen.x - width, pen.y - height) && isInView(pen.x + width, pen.y + height);
  for (let x = radius, y = 0, error = 1 - radius; ; y++) {
    if (isArc) {
      plotMirroredOnArc(squash(x, scaleX), squash(y, scaleY), y);
      plotMirroredOnArc(squash(y, scaleX), squash(x, scaleY), 2 * figure.octantPoints - y);
    } else {
      plotMirrored(squash(x, scaleX), squash(y, scaleY));
      plotMirrored(squash(y, scaleX), squash(x, scaleY));
    }
    if (y >= x) break;
    error += error >= 0 ? 2 * (y - x--) + 5 : 2 * y + 3;
  }
  enableAllPlanes();
  charge(Cost.Circle + radius * Cost.CircleRadius);
}
