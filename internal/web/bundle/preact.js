// What the pages use of Preact.
export { Fragment, h, render } from "preact";
export { useLayoutEffect, useRef, useState } from "preact/hooks";
