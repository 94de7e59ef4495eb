"""The rules that turn outcomes into decisions about arms and their shares."""
