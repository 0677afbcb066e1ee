import '#client/ui/tokens.css';
