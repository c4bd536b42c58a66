export { FormPage } from './pages/form-pages.tsx';
export { Timeline } from './timeline.tsx';
