"""What a user chooses: settings, rules, recipes and presets."""
