declare module '*.css';

declare module '*/player.css?inline' {
  const text: string;
  export default text;
}
