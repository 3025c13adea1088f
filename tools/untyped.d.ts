/** The stand-in and the other test support are plain JavaScript, with no types. */
declare module "#tests/*";
