// Swagger UI gives two controls no name for a screen reader, and some buttons a name other than their text.
const controlNames = () => ({
  wrapComponents: {
    Button: (Original, { React }) => (props) => React.createElement(Original, { ...props, "aria-label": undefined }),
    TextArea: (Original, { React }) => (props) => React.createElement(Original, { "aria-label": "Request body", ...props }),
    CloseIcon: (Original, { React }) => (props) =>
      React.createElement("span", { role: "img", "aria-label": "Close" }, React.createElement(Original, props)),
  },
});

SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#api",
  validatorUrl: null, // it would send the document's address to an outside host
  defaultModelsExpandDepth: 0,
  docExpansion: "none", // with every group open, the page has hundreds of stops for Tab
  syntaxHighlight: false, // its colours have too little contrast
  plugins: [controlNames],
});
