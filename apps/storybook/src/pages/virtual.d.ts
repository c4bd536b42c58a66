declare module 'virtual:manual' {
  const manual: import('./manual.ts').Manual;
  export default manual;
}
