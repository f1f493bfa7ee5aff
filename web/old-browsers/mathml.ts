import './mathml.css';

// Chrome has MathML from 109. Before that its tags are bare elements, which a style sheet has to lay out.
if (!('MathMLElement' in window)) {
  document.documentElement.classList.add('no-mathml');
  // Temml sets styles on these elements, and would throw because they have no `style` property.
  Object.defineProperty(Element.prototype, 'style', { get: () => ({}) });
}
