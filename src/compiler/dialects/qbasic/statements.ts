import type { Trait } from "../builtin.js";
import { describe, type Details } from "../describe.js";
import {
  clsDomains,
  colorDomains,
  figureDomains,
  locateDomains,
  pageDomains,
  screenDomains,
} from "./screens.js";

const PROGRAMS: Details = { subject: "Other programs", feature: "other programs" };
const COMMANDS: Details = { subject: "Other programs", feature: "DOS commands" };
const SOUND: Details = { subject: "Sound", feature: "sound", topic: "sound" };
const FILES: Details = { subject: "Files" };
const OPENS: Details = { subject: "Files", feature: "files" };
const IMAGES: Details = { feature: "files" };
const MEMORY: Details = { feature: "memory" };
const PORTS: Details = { subject: "Ports", feature: "ports" };
const MACHINE_CODE: Details = { subject: "Machine code", feature: "machine code" };
const INTERRUPTS: Details = { subject: "DOS and BIOS calls", feature: "interrupts" };

const FOREIGN_CODE: readonly Trait[] = ["pokes", "waits", "polls", "hardware", "browses", "callsDos"];

/** Built-in statements. Those with a slash in the key are forms that the parser or binder chooses. */
export const STATEMENTS = describe({
  END: ["end()", ["stops", "total"]],
  SYSTEM: ["end()", ["stops", "total"]],
  STOP: ["end()", ["stops", "total"]],
  ERROR: ["raiseError(code)"],
  RUN: ["restart()", ["stops", "total"]],
  "RUN/file": ["runFile(name$ as program)", ["waits", "io"], PROGRAMS],
  "RUN/label": ["clearForRun()", ["total", "clears", "reshapes"]],
  CHAIN: ["chain(name$ as program)", ["waits", "io"], PROGRAMS],
  CLEAR: ["clear()", ["total", "clears", "reshapes"]],
  RANDOMIZE: ["randomize(seed!)", ["total"]],
  "RANDOMIZE/ask": ["askRandomSeed()", ["waits", "paces", "total"]],
  ERASE: ["erase(out ...arrays:array)", ["total", "reshapes"]],
  "LSET/record": [
    "copyBytes(out target:value, targetType:layout, source:value, sourceType:layout)",
    ["total"],
  ],
  TRON: ["trace()", ["total", "inert"]],
  TROFF: ["trace()", ["total", "inert"]],

  PRINT: ["print(...items:item)", ["draws", "total"], { topic: "text" }],
  "PRINT/inline": ["printInline(...items:item)", ["draws", "total"], { topic: "text" }],
  LPRINT: ["lprint(...items:item)", ["io"], { feature: "printer" }],
  "LPRINT/inline": ["lprintInline(...items:item)", ["io"], { feature: "printer" }],
  WRITE: ["write(...items:item)", ["draws", "total"], { topic: "text" }],
  CLS: ["cls(area?)", ["draws"], { cost: 20000, topic: "text", domainsOn: clsDomains }],
  COLOR: ["color(foreground?, background?, border?)", [], { topic: "text", domainsOn: colorDomains }],
  LOCATE: ["locate(row?, column?, cursor?, start?, stop?)", [], { topic: "text", domainsOn: locateDomains }],
  "VIEW PRINT": ["viewPrint(top?, bottom?)"],
  WIDTH: ["width(columns?, rows?)", ["draws"]],
  "WIDTH/file": ["fileWidth(file, columns)", ["io"]],
  "WIDTH/device": ["deviceWidth(device$, columns)", ["io"]],

  SCREEN: ["screen(mode?, colorSwitch?, activePage?, visiblePage?)", ["draws"], { domainsOn: screenDomains }],
  PCOPY: ["pcopy(source, destination)", ["draws"], { cost: 20000, domainsOn: pageDomains }],
  PSET: ["pset(x!, y!, color?, {step:flag})", ["draws"], { cost: 5, domainsOn: figureDomains }],
  PRESET: ["preset(x!, y!, color?, {step:flag})", ["draws"], { cost: 5, domainsOn: figureDomains }],
  LINE: [
    "line(x1!, y1!, x2!, y2!, color?, {style, stepFrom:flag, step:flag})",
    ["draws"],
    { domainsOn: figureDomains },
  ],
  "LINE/to": ["lineTo(x!, y!, color?, {style, step:flag})", ["draws"], { domainsOn: figureDomains }],
  "LINE/box": [
    "box(x1!, y1!, x2!, y2!, color?, {style, stepFrom:flag, step:flag})",
    ["draws"],
    { domainsOn: figureDomains },
  ],
  "LINE/filled": [
    "fillBox(x1!, y1!, x2!, y2!, color?, {stepFrom:flag, step:flag})",
    ["draws"],
    { domainsOn: figureDomains },
  ],
  CIRCLE: ["circle(x!, y!, radius!, color?, {start!, end!, aspect!, step:flag})", ["draws"]],
  PAINT: ["paint(x!, y!, fill?:value, border?, {background$, step:flag})", ["draws"]],
  DRAW: ["draw(commands$)", ["draws"]],
  "GET/sprite": ["getSprite(x1!, y1!, x2!, y2!, out image:array, {stepFrom:flag, step:flag})"],
  "PUT/sprite": [
    "putSprite(x!, y!, image:array, verb?:word, {step:flag})",
    ["draws"],
    { feature: "sprites" },
  ],
  VIEW: ["view(x1!?, y1!?, x2!?, y2!?, fill?, border?, {screen:flag})", ["draws"]],
  WINDOW: ["logicalWindow(x1!?, y1!?, x2!?, y2!?, {screen:flag})"],
  PALETTE: ["palette(attribute?, color?)", ["draws"]],
  "PALETTE USING": ["paletteUsing(colors:array)", ["draws"]],

  BEEP: ["beep()", ["waits", "paces", "total"], { feature: "sound", topic: "sound" }],
  SOUND: ["sound(frequency, duration!)", ["waits", "timing"], SOUND],
  PLAY: ["play(music$)", ["waits", "timing"], SOUND],
  SLEEP: ["sleep(seconds?)", ["waits", "paces", "total", "timing"]],
  DATE$: ["setDate(date$)"],
  TIME$: ["setTime(time$)"],

  KEY: ["defineKey(key, text$)"],
  "KEY/display": ["softKeys(display:word)", ["draws", "total"]],
  "KEY/trap": ["keyTrap(key, state:word)", ["setsTrap"]],
  "TIMER/trap": ["timerTrap(state:word)", ["total", "setsTrap"]],
  "PLAY/trap": ["playTrap(state:word)", ["total", "setsTrap"], { topic: "sound" }],
  "STRIG/trap": ["strigTrap(button, state:word)", ["setsTrap"], { subject: "Joystick", topic: "input" }],
  "PEN/trap": ["penTrap(state:word)", ["total", "inert", "setsTrap"]],
  "COM/trap": ["comTrap(port, state:word)", ["inert", "setsTrap"]],
  "UEVENT/trap": ["userEventTrap(state:word)", ["total", "inert", "setsTrap"]],
  "ON KEY": ["onKey(key in 1..25)"],
  "ON TIMER": ["onTimer(seconds in 1..86400)", ["timing"]],
  "ON PLAY": ["onPlay(notes)", ["timing"], { subject: "Sound" }],
  "ON STRIG": ["onStrig(button)"],
  "ON PEN": ["onPen()", ["total", "inert"]],
  "ON COM": ["onCom(port)", ["inert"]],
  "ON UEVENT": ["onUserEvent()", ["total", "inert"]],

  OPEN: ["open(file, name$ as opened, mode:word, {recordLength, access:word, lock:word})", ["io"], OPENS],
  "OPEN/short": ["openByLetter(mode$, file, name$ as opened, recordLength?)", ["io"], OPENS],
  CLOSE: ["close(...files)", ["io"]],
  RESET: ["close()", ["io"]],
  "PRINT #": ["printTo(file, ...items:item)", ["io", "appends"]],
  "PRINT #/inline": ["printInlineTo(file, ...items:item)", ["io", "appends"]],
  "WRITE #": ["writeTo(file, ...items:item)", ["io", "appends"]],
  FIELD: ["field(file, ...widthsAndVariables:fields)", ["io"]],
  "GET/buffer": ["getBuffer(file, position?)", ["io", "advances"]],
  "GET/record": ["getRecord(file, out record:value, type:layout, position?)", ["io", "advances"]],
  "PUT/buffer": ["putBuffer(file, position?)", ["io"]],
  "PUT/value": ["putValue(file, value:value, type:layout, position?)", ["io"]],
  SEEK: ["seek(file, position)", ["io"]],
  LOCK: ["lock(file, first?, last?)", ["io", "inert"]],
  UNLOCK: ["unlock(file, first?, last?)", ["io", "inert"]],
  IOCTL: ["ioctl(file, text$)", ["io", "inert"]],
  KILL: ["kill(pattern$)", ["io"], FILES],
  NAME: ["rename(from$ as file, to$)", ["io", "browses"], FILES],
  MKDIR: ["mkdir(path$)", ["io"], FILES],
  CHDIR: ["chdir(path$ as folder)", ["io", "browses"], FILES],
  RMDIR: ["rmdir(path$)", ["io"], FILES],
  FILES: ["files(pattern$? as pattern)", ["io", "draws", "browses"], FILES],
  SHELL: ["shell(command$? as command)", ["waits", "io", "browses"], COMMANDS],
  ENVIRON: ["setEnviron(assignment$)"],

  "DEF SEG": ["defSeg(segment? as address in word)", ["hardware"]],
  POKE: ["poke(offset as address in word, value in integer)", ["pokes", "draws", "hardware"], MEMORY],
  BLOAD: ["bload(name$ as loaded, offset? as address)", ["pokes", "draws", "io", "hardware"], IMAGES],
  BSAVE: ["bsave(name$ as saved, offset as address, length)", ["io", "hardware"], IMAGES],
  OUT: ["out(port as address in word, value in integer)", ["draws", "hardware"], PORTS],
  WAIT: [
    "wait(port as address in word, mask in byte, flip? in byte)",
    ["waits", "paces", "hardware", "timing"],
    PORTS,
  ],
  "CALL ABSOLUTE": ["callAbsolute(offset as address, ...args:references)", FOREIGN_CODE, MACHINE_CODE],
  "CALL INTERRUPT": ["interrupt(number, input:value, out output:value)", FOREIGN_CODE, INTERRUPTS],
  "CALL INTERRUPTX": ["interruptX(number, input:value, out output:value)", FOREIGN_CODE, INTERRUPTS],
  "CALL INT86OLD": ["int86Old(number, input:array, out output:array)", FOREIGN_CODE, INTERRUPTS],
  "CALL INT86XOLD": ["int86XOld(number, input:array, out output:array)", FOREIGN_CODE, INTERRUPTS],
});
