<script setup lang="ts">
const on = defineModel<boolean>({ required: true })
</script>

<template>
  <input v-model="on" type="checkbox" role="switch" />
</template>

<style scoped>
input {
  width: 30px;
  height: 18px;
  margin: 2px 0;
  padding: 2px;
  border-radius: 9px;
  appearance: none;
  background: var(--line-strong);
  cursor: pointer;

  &::before {
    display: block;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: #fff;
    content: '';
    transition: translate 0.12s;
  }

  &:checked {
    background: var(--accent);
  }

  &:checked::before {
    translate: 12px;
  }
}
</style>
