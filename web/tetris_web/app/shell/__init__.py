"""What every feature stands on: routes, the open scene, tasks, texts and the browser's services."""
