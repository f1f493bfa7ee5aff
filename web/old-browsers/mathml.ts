import './mathml.css';

// Chrome has MathML from 109. Before that its tags are bare elements, which a style sheet has to lay out.
if (!('MathMLElement' in window)) {
  document.documentElement.classList.add('no-mathml');
  // Temml sets styles on them, and they have nowhere to keep any.
  Object.defineProperty(Element.prototype, 'style', { get: () => ({}) });
}
